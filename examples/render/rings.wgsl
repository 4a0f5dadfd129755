// Three rings over a floor, by sphere tracing.

struct View {
    time: f32,
    resolution: vec2f,
}

struct Light {
    direction: vec3f,
    color: vec3f,
}

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(2) var<uniform> light: Light;

const FLOOR = 3;
const COLORS =
    array(vec3f(0.9, 0.2, 0.1), vec3f(0.05, 0.5, 0.6), vec3f(0.95, 0.6, 0.05), vec3f(0.55));

struct Surface {
    distance: f32,
    material: i32,
}

fn rotate(p: vec2f, angle: f32) -> vec2f {
    return mat2x2f(cos(angle), sin(angle), -sin(angle), cos(angle)) * p;
}

fn nearest(p: vec3f) -> Surface {
    var found = Surface(p.y + 1.0, FLOOR);
    for (var i = 0; i < 3; i++) {
        let q = vec3(p.x - 1.15 * f32(i - 1), rotate(p.yz, view.time + 1.5708 * f32(i)));
        let distance = length(vec2(length(q.xy) - 0.78, q.z)) - 0.17;
        if distance < found.distance {
            found = Surface(distance, i);
        }
    }
    return found;
}

fn normal_at(p: vec3f) -> vec3f {
    let e = vec2(0.002, 0.0);
    let around =
        vec3(nearest(p + e.xyy).distance, nearest(p + e.yxy).distance, nearest(p + e.yyx).distance);
    return normalize(around - nearest(p).distance);
}

fn shadow(p: vec3f, toward: vec3f) -> f32 {
    var lit = 1.0;
    for (var t = 0.03; t < 5.0 && lit > 0.0; t += 0.04) {
        lit = min(lit, 9.0 * nearest(p + t * toward).distance / t);
    }
    return smoothstep(0.0, 1.0, lit);
}

fn trace(pixel: vec2f) -> vec3f {
    const sky = vec3(0.75, 0.82, 0.9);
    const eye = vec3(0.0, 1.5, -4.5);
    let screen = (pixel - 0.5 * view.resolution) / view.resolution.y;
    let ray = normalize(vec3(screen.x, rotate(vec2(-screen.y, 1.55), 0.37)));
    var t = 0.0;
    for (var i = 0; i < 200 && t < 40.0; i++) {
        let p = eye + t * ray;
        let surface = nearest(p);
        if surface.distance < 0.001 {
            let normal = normal_at(p);
            let toward = normalize(light.direction);
            let sun = light.color * shadow(p, toward);
            let gloss = pow(saturate(dot(normal, normalize(toward - ray))), 60.0);
            let diffuse = sun * saturate(dot(normal, toward)) + sky * (0.25 + 0.15 * normal.y);
            return mix(
                sky,
                COLORS[surface.material] * diffuse + 0.5 * gloss * sun,
                exp(-0.004 * t * t),
            );
        }
        t += surface.distance;
    }
    return sky;
}

@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4(vec2f(vec2(index & 1, index >> 1)) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn shade(@builtin(position) position: vec4f) -> @location(0) vec4f {
    var sum = vec3f();
    for (var i = 0u; i < 4; i++) {
        sum += trace(position.xy + 0.5 * vec2f(vec2(i & 1, i >> 1)) - 0.25);
    }
    return vec4(pow(sum / 4.0, vec3(1.0 / 2.2)), 1.0);
}
