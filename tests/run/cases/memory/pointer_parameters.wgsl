// Pointers into every address space, to whole variables and to their parts.

struct Record { id: i32, items: array<i32, 3> }

var<private> in_private: array<Record, 2>;
var<workgroup> in_workgroup: array<Record, 2>;
@group(0) @binding(0) var<storage, read_write> in_storage: array<Record>;
@group(0) @binding(1) var<storage, read_write> other_storage: array<Record>;
@group(0) @binding(2) var<uniform> in_uniform: array<vec4i, 2>;
//! buffer in_storage i32 0*8
//! buffer other_storage i32 0*12
//! buffer in_uniform i32 1 2 3 4 5 6 7 8

fn add_function(item: ptr<function, i32>, amount: i32) { *item += amount; }
fn add_private(item: ptr<private, i32>, amount: i32) { *item += amount; }
fn add_workgroup(item: ptr<workgroup, i32>, amount: i32) { *item += amount; }
fn add_storage(item: ptr<storage, i32, read_write>, amount: i32) { *item += amount; }
fn read_uniform(row: ptr<uniform, vec4i>, index: u32) -> i32 { return row[index]; }

fn fill_function(record: ptr<function, Record>, index: u32) {
    add_function(&record.id, 1);
    add_function(&record.items[index], 2);
}

fn fill_last(records: ptr<storage, array<Record>, read_write>, index: u32) {
    let record = &records[arrayLength(records) - 1];
    add_storage(&record.id, 3);
    add_storage(&record.items[index], 4);
}

fn swap(a: ptr<function, i32>, b: ptr<private, i32>) {
    let old = *a;
    *a = *b;
    *b = old;
}

// The argument's index is evaluated at the call, not where the pointer is used.
var<private> cursor: u32;
fn move_cursor_then_store(item: ptr<function, i32>) {
    cursor++;
    *item = 50;
}

//! dispatch main
@compute @workgroup_size(1) fn main() {
    var local: array<Record, 2>;
    fill_function(&local[hide_u(1)], hide_u(2));
    fill_function(&local[1], 0);
    put_4i(vec4(local[1].id, local[1].items[0], local[1].items[2], local[0].id)); //= 2 2 2 0

    add_private(&in_private[hide_u(1)].items[hide_u(1)], 5);
    swap(&local[1].id, &in_private[1].items[1]);
    put_2i(vec2(local[1].id, in_private[1].items[1])); //= 5 2

    add_workgroup(&in_workgroup[hide_u(1)].id, 6);
    add_workgroup(&in_workgroup[1].items[hide_u(0)], 7);
    put_2i(vec2(in_workgroup[1].id, in_workgroup[1].items[0])); //= 6 7

    put_i(read_uniform(&in_uniform[hide_u(1)], hide_u(2))); //= 7

    move_cursor_then_store(&local[0].items[cursor]);
    put_2i(vec2(local[0].items[0], local[0].items[1])); //= 50 0

    var index = hide_u(0);
    let item = &local[0].items[index];
    index = 2;
    put_i(*item); //= 50

    fill_last(&in_storage, hide_u(0));
    fill_last(&other_storage, 2);
}
//! expect in_storage i32 0*4 3 4 0 0
//! expect other_storage i32 0*8 3 0 0 4
