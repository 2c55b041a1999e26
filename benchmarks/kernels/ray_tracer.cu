// Mirrors, matte spheres and shadows: short, divergent loops and branches.
#include "harness.h"

struct Vector {
  float x, y, z;

  __host__ __device__ Vector operator+(Vector v) const { return {x + v.x, y + v.y, z + v.z}; }
  __host__ __device__ Vector operator-(Vector v) const { return {x - v.x, y - v.y, z - v.z}; }
  __host__ __device__ Vector operator*(float s) const { return {x * s, y * s, z * s}; }
  __host__ __device__ float dot(Vector v) const { return x * v.x + y * v.y + z * v.z; }
  __host__ __device__ Vector unit() const { return *this * (1 / sqrtf(dot(*this))); }
};

struct Sphere {
  Vector centre;
  float radius, albedo;
  int is_mirror;
};

__host__ __device__ inline int nearest_hit(const Sphere* spheres, int count, Vector origin,
                                           Vector direction, float& distance) {
  int nearest = -1;
  distance = 1e30f;
  for (int i = 0; i < count; ++i) {
    const Vector offset = spheres[i].centre - origin;
    const float along = offset.dot(direction);
    const float gap = along * along - offset.dot(offset) + spheres[i].radius * spheres[i].radius;
    if (gap < 0) continue;
    const float entry = along - sqrtf(gap);
    if (entry > 1e-2f && entry < distance) {
      distance = entry;
      nearest = i;
    }
  }
  return nearest;
}

__host__ __device__ inline float shade(const Sphere* spheres, int count, float u, float v) {
  const Vector sun = Vector{1, 2, -1}.unit();
  Vector origin = {0, 0, 0}, direction = Vector{u - 0.5f, v - 0.5f, 1}.unit();
  float weight = 1, distance;
  for (int bounce = 0; bounce < 6; ++bounce) {
    const int hit = nearest_hit(spheres, count, origin, direction, distance);
    if (hit < 0) return weight * (0.5f + 0.5f * direction.y);
    origin = origin + direction * distance;
    const Vector normal = (origin - spheres[hit].centre).unit();
    weight *= spheres[hit].albedo;
    if (!spheres[hit].is_mirror) {
      const bool is_lit = nearest_hit(spheres, count, origin, sun, distance) < 0;
      return weight * (0.1f + (is_lit ? fmaxf(normal.dot(sun), 0) : 0));
    }
    direction = direction - normal * (2 * direction.dot(normal));
  }
  return 0;
}

__global__ void render(const Sphere* spheres, int count, float* image, int side) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  image[y * side + x] = shade(spheres, count, (x + 0.5f) / side, (y + 0.5f) / side);
}

static Benchmark benchmark("ray_tracer", [] {
  const int count = 64, side = 2048;
  Array<Sphere> spheres(count, [](int i) {
    const Vector centre = {12 * uniform(i) - 6, 12 * uniform(i + 100) - 6, 9 + 6 * uniform(~i)};
    return Sphere{centre, 0.4f + 0.6f * uniform(i + 200), 0.9f, i % 2};
  });
  Array<float> image(side * side);
  const dim3 block(16, 16), grid(side / 16, side / 16);
  const double time =
      time_launches([&] { render<<<grid, block>>>(spheres.device, count, image.device, side); });
  // Rounding decides a few rays at the spheres' edges, so the means are compared.
  image.fetch();
  double got = 0, want = 0;
  for (int i = 0; i < side * side; i += 211) {
    got += image.host[i];
    want += shade(spheres.host.data(), count, (i % side + 0.5f) / side, (i / side + 0.5f) / side);
  }
  expect_near(got, want, 2e-3);
  return time;
});
