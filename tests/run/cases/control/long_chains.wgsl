// FXC nests branches 64 deep, counting each `else if`, and cannot flatten those that store to a buffer.

fn report(n: u32) {
    if n <= 0 { put_u(0); } else if n <= 1 { put_u(1); } else if n <= 2 { put_u(2); }
    else if n <= 3 { put_u(3); } else if n <= 4 { put_u(4); } else if n <= 5 { put_u(5); }
    else if n <= 6 { put_u(6); } else if n <= 7 { put_u(7); } else if n <= 8 { put_u(8); }
    else if n <= 9 { put_u(9); } else if n <= 10 { put_u(10); } else if n <= 11 { put_u(11); }
    else if n <= 12 { put_u(12); } else if n <= 13 { put_u(13); } else if n <= 14 { put_u(14); }
    else if n <= 15 { put_u(15); } else if n <= 16 { put_u(16); } else if n <= 17 { put_u(17); }
    else if n <= 18 { put_u(18); } else if n <= 19 { put_u(19); } else if n <= 20 { put_u(20); }
    else if n <= 21 { put_u(21); } else if n <= 22 { put_u(22); } else if n <= 23 { put_u(23); }
    else if n <= 24 { put_u(24); } else if n <= 25 { put_u(25); } else if n <= 26 { put_u(26); }
    else if n <= 27 { put_u(27); } else if n <= 28 { put_u(28); } else if n <= 29 { put_u(29); }
    else if n <= 30 { put_u(30); } else if n <= 31 { put_u(31); } else if n <= 32 { put_u(32); }
    else if n <= 33 { put_u(33); } else if n <= 34 { put_u(34); } else if n <= 35 { put_u(35); }
    else if n <= 36 { put_u(36); } else if n <= 37 { put_u(37); } else if n <= 38 { put_u(38); }
    else if n <= 39 { put_u(39); } else if n <= 40 { put_u(40); } else if n <= 41 { put_u(41); }
    else if n <= 42 { put_u(42); } else if n <= 43 { put_u(43); } else if n <= 44 { put_u(44); }
    else if n <= 45 { put_u(45); } else if n <= 46 { put_u(46); } else if n <= 47 { put_u(47); }
    else if n <= 48 { put_u(48); } else if n <= 49 { put_u(49); } else if n <= 50 { put_u(50); }
    else if n <= 51 { put_u(51); } else if n <= 52 { put_u(52); } else if n <= 53 { put_u(53); }
    else if n <= 54 { put_u(54); } else if n <= 55 { put_u(55); } else if n <= 56 { put_u(56); }
    else if n <= 57 { put_u(57); } else if n <= 58 { put_u(58); } else if n <= 59 { put_u(59); }
    else if n <= 60 { put_u(60); } else if n <= 61 { put_u(61); } else if n <= 62 { put_u(62); }
    else if n <= 63 { put_u(63); } else if n <= 64 { put_u(64); } else if n <= 65 { put_u(65); }
    else if n <= 66 { put_u(66); } else if n <= 67 { put_u(67); } else if n <= 68 { put_u(68); }
    else if n <= 69 { put_u(69); } else { put_u(100); }
}

// Every branch returns.
fn doubled(n: u32) -> u32 {
    if n <= 0 { return 0; } else if n <= 1 { return 2; } else if n <= 2 { return 4; }
    else if n <= 3 { return 6; } else if n <= 4 { return 8; } else if n <= 5 { return 10; }
    else if n <= 6 { return 12; } else if n <= 7 { return 14; } else if n <= 8 { return 16; }
    else if n <= 9 { return 18; } else if n <= 10 { return 20; } else if n <= 11 { return 22; }
    else if n <= 12 { return 24; } else if n <= 13 { return 26; } else if n <= 14 { return 28; }
    else if n <= 15 { return 30; } else if n <= 16 { return 32; } else if n <= 17 { return 34; }
    else if n <= 18 { return 36; } else if n <= 19 { return 38; } else if n <= 20 { return 40; }
    else if n <= 21 { return 42; } else if n <= 22 { return 44; } else if n <= 23 { return 46; }
    else if n <= 24 { return 48; } else if n <= 25 { return 50; } else if n <= 26 { return 52; }
    else if n <= 27 { return 54; } else if n <= 28 { return 56; } else if n <= 29 { return 58; }
    else if n <= 30 { return 60; } else if n <= 31 { return 62; } else if n <= 32 { return 64; }
    else if n <= 33 { return 66; } else { return 100; }
}

//! dispatch main
@compute @workgroup_size(1) fn main() {
    let picks = array(0u, 31, 32, 33, 63, 64, 69, 70);
    for (var i = hide_i(0); i < 8; i++) { report(picks[i]); } //= 0 31 32 33 63 64 69 100
    for (var i = hide_i(0); i < 5; i++) { put_u(doubled(picks[i])); } //= 0 62 64 66 100
}
