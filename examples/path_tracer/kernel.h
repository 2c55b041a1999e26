// A small path tracer that names no vendor: it is written in the macros of Cycles.
#pragma once

#include <compat/cycles.h>

CCL_NAMESPACE_BEGIN

struct Scene {
  ccl_gpu_tex_object_2D floor;   // float4 colours
  ccl_gpu_tex_object_3D marble;  // float densities
  int width, height, samples;
};

enum Material { MATERIAL_FLOOR, MATERIAL_MARBLE, MATERIAL_MIRROR, MATERIAL_PAINT, MATERIAL_LAMP };

struct ccl_align(16) Sphere {
  float3 centre;
  float radius;
  float3 colour;
  Material material;
};

ccl_static_constexpr int SPHERE_COUNT = 4;
ccl_static_constexpr int MAX_BOUNCES = 5;
ccl_static_constexpr float FAR_AWAY = 40.0f;
ccl_static_constexpr float PI = 3.14159265f;

ccl_device_constant Sphere scene_spheres[SPHERE_COUNT] = {
    {{0.0f, 1.0f, 0.0f}, 1.0f, {0.9f, 0.88f, 0.82f}, MATERIAL_MARBLE},
    {{2.1f, 0.8f, 0.5f}, 0.8f, {0.9f, 0.75f, 0.45f}, MATERIAL_MIRROR},
    {{-1.8f, 0.6f, -0.5f}, 0.6f, {0.75f, 0.12f, 0.1f}, MATERIAL_PAINT},
    {{-5.0f, 9.0f, -4.0f}, 4.0f, {5.0f, 4.6f, 4.0f}, MATERIAL_LAMP},
};

struct Ray {
  float3 origin, direction;
};

struct Hit {
  float distance;
  float3 normal, colour;
  Material material;
};

// A linear congruential generator whose output is scrambled, so all targets draw the same numbers.
struct Random {
  uint32_t state;

  ccl_device_inline_method float next() {
    state = state * 1664525u + 1013904223u;
    const uint32_t mixed = (state ^ state >> 15) * 0x9e3779b1u;
    return (mixed >> 8) * 0x1p-24f;
  }
};

ccl_device_forceinline float dot(const float3 a, const float3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

ccl_device_inline float3 normalize(const float3 a) { return a / sqrtf(dot(a, a)); }

ccl_device float3 point_on_unit_sphere(ccl_private Random& random) {
  const float height = 1.0f - 2.0f * random.next();
  const float angle = PI * (2.0f * random.next() - 1.0f);
  const float radius = sqrtf(1.0f - height * height);
  return make_float3(radius * cosf(angle), height, radius * sinf(angle));
}

ccl_device Hit nearest_hit(ccl_constant Sphere* ccl_restrict spheres, ccl_ray_data const Ray& ray) {
  Hit hit = {FAR_AWAY, {0.0f, 1.0f, 0.0f}, {1.0f, 1.0f, 1.0f}, MATERIAL_FLOOR};
  if (ray.direction.y < 0.0f) hit.distance = fminf(-ray.origin.y / ray.direction.y, FAR_AWAY);
  ccl_loop_no_unroll for (int i = 0; i < SPHERE_COUNT; i++) {
    const float3 to_centre = spheres[i].centre - ray.origin;
    const float along = dot(to_centre, ray.direction);
    const float radius = spheres[i].radius;
    const float depth_squared = radius * radius - dot(to_centre, to_centre) + along * along;
    if (depth_squared < 0.0f) continue;
    const float distance = along - sqrtf(depth_squared);
    if (distance <= 0.0f || distance >= hit.distance) continue;
    const float3 normal = (ray.direction * distance - to_centre) / radius;
    hit = {distance, normal, spheres[i].colour, spheres[i].material};
  }
  return hit;
}

ccl_device float3 albedo(ccl_constant Scene& scene, ccl_private const Hit& hit,
                         const float3 point) {
  if (hit.material == MATERIAL_FLOOR) {
    const float4 texel = ccl_gpu_tex_object_read_2D<float4>(scene.floor, point.x / 2, point.z / 2);
    return make_float3(texel.x, texel.y, texel.z);
  }
  if (hit.material == MATERIAL_MARBLE) {
    const float3 at = hit.normal * 0.5f + 0.5f;
    const float vein = ccl_gpu_tex_object_read_3D<float>(scene.marble, at.x, at.y, at.z);
    return hit.colour * (1.0f - vein * make_float3(0.9f, 0.7f, 0.5f));
  }
  return hit.colour;
}

ccl_device_inline float3 sky(const float3 direction) {
  const float haze = expf(-4.0f * fabsf(direction.y));
  return make_float3(0.15f, 0.25f, 0.5f) + haze * make_float3(0.45f, 0.35f, 0.15f);
}

ccl_device_noinline float3 trace(ccl_constant Scene& scene, ccl_constant Sphere* spheres, Ray ray,
                                 ccl_private Random& random) {
  float3 throughput = make_float3(1.0f, 1.0f, 1.0f);
  for (int bounce = 0; bounce < MAX_BOUNCES; bounce++) {
    const Hit hit = nearest_hit(spheres, ray);
    if (hit.distance == FAR_AWAY) return throughput * sky(ray.direction);
    if (hit.material == MATERIAL_LAMP) return throughput * hit.colour;

    const float3 point = ray.origin + ray.direction * hit.distance;
    throughput *= albedo(scene, hit, point);
    ray.origin = point + hit.normal * 1e-3f;
    if (hit.material == MATERIAL_MIRROR) {
      ray.direction -= hit.normal * (2.0f * dot(hit.normal, ray.direction));
    } else {
      // This sum is distributed as the cosine, which is how a matt surface scatters.
      ray.direction = normalize(hit.normal * 1.001f + point_on_unit_sphere(random));
    }
  }
  return make_float3(0.0f, 0.0f, 0.0f);
}

ccl_device Ray camera_ray(ccl_constant Scene& scene, const float x, const float y) {
  const float pixel = 2.0f * tanf(PI / 10.0f) / scene.height;
  const float right = (x - 0.5f * scene.width) * pixel, up = (0.5f * scene.height - y) * pixel;
  return {{0.3f, 1.8f, -6.0f}, normalize(make_float3(right, up - 0.17f, 1.0f))};
}

ccl_device_inline uint8_t to_display(const float linear) {
  return uint8_t(255.0f * powf(fminf(linear, 1.0f), 1.0f / 2.2f) + 0.5f);
}

// Writes three bytes a pixel.
extern "C" __global__ void render(const Scene scene, ccl_global uint8_t* ccl_restrict picture) {
  ccl_gpu_shared Sphere spheres[SPHERE_COUNT];
  if (ccl_gpu_thread_idx_x < SPHERE_COUNT) {
    spheres[ccl_gpu_thread_idx_x] = scene_spheres[ccl_gpu_thread_idx_x];
  }
  ccl_gpu_syncthreads();

  const int pixels = scene.width * scene.height;
  for (int pixel = ccl_gpu_global_id_x(); pixel < pixels; pixel += ccl_gpu_global_size_x()) {
    float3 sum = make_float3(0.0f, 0.0f, 0.0f);
    for (int sample = 0; sample < scene.samples; sample++) {
      // A seed for each sample keeps one path that rounds differently from changing the rest.
      Random random = {(uint32_t(pixel) * scene.samples + sample) * 0x85ebca6bu};
      random.state ^= random.state >> 13;
      const float x = pixel % scene.width + random.next(), y = pixel / scene.width + random.next();
      sum += trace(scene, spheres, camera_ray(scene, x, y), random);
    }
    picture[3 * size_t(pixel) + 0] = to_display(sum.x / scene.samples);
    picture[3 * size_t(pixel) + 1] = to_display(sum.y / scene.samples);
    picture[3 * size_t(pixel) + 2] = to_display(sum.z / scene.samples);
  }
}

CCL_NAMESPACE_END
