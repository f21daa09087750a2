#include "asterism/median_hash.hpp"

#include <algorithm>

namespace asterism {

MedianHash::Quartiles MedianHash::train(Bytes descriptors, std::size_t descriptor_size) {
  Quartiles quartiles{};
  const std::size_t total = descriptor_size < dimensions ? 0 : descriptors.size() / descriptor_size;
  for (std::size_t dimension = 0; dimension < dimensions; ++dimension) {
    std::vector<std::size_t> counts(256);
    for (std::size_t i = 0; i < total; ++i) ++counts[descriptors[i * descriptor_size + dimension]];
    std::size_t value = 0, below = 0;
    for (std::size_t quarter = 0; quarter < 3; ++quarter) {
      while (value < 255 && below + counts[value] / 2 < total * (quarter + 1) / 4) below += counts[value++];
      quartiles[3 * dimension + quarter] = std::uint8_t(value);
    }
  }
  return quartiles;
}

int MedianHash::level(const std::uint8_t* descriptor, std::size_t dimension) const {
  const std::uint8_t value = descriptor[dimension], *edges = &quartiles_[3 * dimension];
  return int{value >= edges[0]} + int{value >= edges[1]} + int{value >= edges[2]};
}

std::uint64_t MedianHash::code(const std::uint8_t* descriptor) const {
  std::uint64_t bits = 0;
  for (std::size_t dimension = 0; dimension < dimensions; ++dimension) {
    const auto own = std::uint64_t(level(descriptor, dimension));
    bits = bits << 1 | own >> 1 << 32 | (~(own ^ own >> 1) & 1);
  }
  return bits;
}

void MedianHash::probe(const std::uint8_t* descriptor, int bits, std::size_t count,
                       std::vector<Probe>& probes) const {
  // The cost of crossing each median above the number of its bit, cheapest first.
  std::uint64_t crossings[dimensions];
  for (int i = 0; i < bits; ++i) {
    const int twice_gap = 2 * (descriptor[i] - quartiles_[3 * std::size_t(i) + 1]) + 1;
    crossings[i] = std::uint64_t(twice_gap * twice_gap / 4 + 1) << 8 | unsigned(bits - 1 - i);
  }
  std::sort(crossings, crossings + bits);

  // Each crossing doubles the list, by merging it with a dearer copy of itself.
  probes.resize(2 * count + 2);
  Probe *list = probes.data(), *merged = list + count + 1;
  list[0] = {bucket(code(descriptor), bits), 0};
  std::size_t size = std::min<std::size_t>(1, count);
  for (int i = 0; i < bits && size > 0; ++i) {
    const std::uint32_t flip = 1U << (crossings[i] & 255), cost = std::uint32_t(crossings[i] >> 8);
    if (size == count && cost >= list[size - 1].cost) break;
    list[size].cost = ~std::uint32_t{0};
    size = std::min(2 * size, count);
    for (std::size_t out = 0, kept = 0, crossed = 0; out < size; ++out) {
      const Probe across{list[crossed].bucket ^ flip, list[crossed].cost + cost};
      const bool cheaper = across.cost < list[kept].cost;
      merged[out] = cheaper ? across : list[kept];
      crossed += cheaper ? 1 : 0;
      kept += cheaper ? 0 : 1;
    }
    std::swap(list, merged);
  }
  if (list != probes.data()) std::copy_n(list, size, probes.data());
  probes.resize(size);
}

}  // namespace asterism
