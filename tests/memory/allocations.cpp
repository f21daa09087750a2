#include "memory/allocations.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

namespace asterism::testing {
namespace {

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): operator new takes no context
std::size_t held_bytes = 0, peak_bytes = 0, allocations = 0;
std::size_t first_refused = SIZE_MAX, last_refused = 0;
int paint = -1;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

struct alignas(16) Header {
  void* block;
  std::size_t size;
};

void* counted_allocate(std::size_t size, std::size_t alignment) {
  const std::size_t number = allocations++;
  if (number >= first_refused && number <= last_refused) {
    return nullptr;
  }
  auto* block = static_cast<char*>(std::malloc(size + sizeof(Header) + alignment));
  if (block == nullptr) return nullptr;
  char* memory = block + sizeof(Header);
  if (alignment > 0) memory += alignment - reinterpret_cast<std::uintptr_t>(memory) % alignment;
  if (paint >= 0) std::memset(memory, paint, size);
  const Header header{block, size};
  std::memcpy(memory - sizeof header, &header, sizeof header);
  peak_bytes = std::max(peak_bytes, held_bytes += size);
  return memory;
}

void* or_throw(void* memory) { return memory != nullptr ? memory : throw std::bad_alloc(); }

void counted_free(void* memory) {
  if (memory == nullptr) return;
  Header header{};
  std::memcpy(&header, static_cast<char*>(memory) - sizeof header, sizeof header);
  held_bytes -= header.size;
  std::free(header.block);
}

}  // namespace

HeapMeter::HeapMeter() : start_(peak_bytes = held_bytes) {}
std::size_t HeapMeter::peak() const { return peak_bytes - start_; }
std::size_t HeapMeter::held() const { return held_bytes - start_; }

Shortage::Shortage(std::size_t successes, bool for_good) {
  first_refused = allocations + successes;
  last_refused = for_good ? SIZE_MAX : first_refused;
}
Shortage::~Shortage() { first_refused = SIZE_MAX; }

void paint_allocations(int byte) { paint = byte; }

std::size_t allocation_count() { return allocations; }

}  // namespace asterism::testing

using asterism::testing::counted_allocate, asterism::testing::counted_free, asterism::testing::or_throw;

// Every form, because a sanitizer's own would otherwise be mixed with these.
void* operator new(std::size_t size) { return or_throw(counted_allocate(size, 0)); }
void* operator new[](std::size_t size) { return or_throw(counted_allocate(size, 0)); }
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return counted_allocate(size, 0); }
void* operator new[](std::size_t size, const std::nothrow_t&) noexcept { return counted_allocate(size, 0); }
void* operator new(std::size_t size, std::align_val_t to) {
  return or_throw(counted_allocate(size, std::size_t(to)));
}
void* operator new[](std::size_t size, std::align_val_t to) { return operator new(size, to); }
void operator delete(void* memory) noexcept { counted_free(memory); }
void operator delete[](void* memory) noexcept { counted_free(memory); }
void operator delete(void* memory, std::size_t) noexcept { counted_free(memory); }
void operator delete[](void* memory, std::size_t) noexcept { counted_free(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { counted_free(memory); }
void operator delete[](void* memory, std::align_val_t) noexcept { counted_free(memory); }
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { counted_free(memory); }
void operator delete[](void* memory, std::size_t, std::align_val_t) noexcept { counted_free(memory); }
