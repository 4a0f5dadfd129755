

//no space is added
   /* A block
    * moves as a whole. */
struct Light { // after a brace
	position: vec3f, // in the world
	range: f32,      // in metres,
	                 // or 0 for no limit
	// above the next
	größe: f32, /* a block */
	color: vec3f,
	flags: u32 // last, without a comma

	// at the end

}
struct Inline { a: f32 /* first */, b: f32 /* last */ }
const near = 1; // too far apart
const a_name_that_is_so_long_that_aligning_would_lose_the_other = 2; // to be aligned

const tight = 3; // this remark would be pushed off the page if it were aligned with the one below it
const roomy = 3; // this remark would be pushed off the page if it were aligned with the one below
const a_longer_name = 4; // so it is not
// A blank line comes above this.
@compute // between attributes
@workgroup_size(1) // above a function
fn main(a: f32, // one
  /* two */ b: f32) { /* empty */ }
fn branches() {
        /* This one
  sticks out, and stays.
        */
  if a { b(); }
  // above an else
  else { c(); } // after a brace
  if a // before a brace
  {

    // alone
  }
  if a { return; } // a short block keeps its remark
  switch a {
    case 0: { b = 1; } // the first
    default: { b = 100; } // the rest
  }
  /* leading */ let x = f(/* name */ 1, 2 /* unit */) /* before the end */;
  let y = a * 2.0 + // signs stay before comments
    b * 3.0 - c;
  let z = a // and after them
    + b;
  let w = // above the value
    a + b;
  f(a // before a comma
    , b);
  f(first_argument_of_the_call /* one */, second_argument_of_the_call /* two */, third_argument /* three */);
  f(
    // nothing
  );
  let // anywhere
  v = (a // at all
  );
}
// The end.
