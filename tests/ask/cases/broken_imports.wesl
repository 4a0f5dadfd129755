import package::ruined::{sound, };
import package::missing::thing;
import package::ruined::;
import package::ruined::{sound as same,
;

@if(ON &&) fn first() { let a = package::ruined::; }
fn second() {
    @if(!ON) let b = ;
    let c = sound() + thing;
    let d = same();
}
// file: ruined.wesl
fn wrong() { let = ; }
fn sound() -> vec2u { return vec2(1); }
> completions {sound, ^}
wrong sound [ruined] .
> completions import package::ruined::^;
wrong sound [ruined] .
> completions a = package::ruined::^
wrong sound [ruined] .
> hover c = ^sound
fn sound() -> vec2u
> hover + ^thing
> types
11:9 let d: vec2<u32>
> removed
@if(!ON) let b =
