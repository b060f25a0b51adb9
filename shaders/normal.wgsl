// Carries a normal through the matrix with rows `x`, `y` and `z`, which may stretch or mirror.
fn carry_normal(x: vec3f, y: vec3f, z: vec3f, normal: vec3f) -> vec3f {
    let cofactors = mat3x3f(cross(y, z), cross(z, x), cross(x, y));
    return normalize(normal * cofactors) * sign(dot(x, cofactors[0]));
}
