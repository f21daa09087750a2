// Starts a program on QEMU's MPS2 board with a Cortex-M7. Newlib's semihosting does the rest.
#include <cstdint>
#include <cstdlib>

extern "C" void _start();  // NOLINT(bugprone-reserved-identifier): newlib's name

namespace {

void reset() {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the register that enables the floating-point unit
  auto* const access_control = reinterpret_cast<volatile std::uint32_t*>(0xE000ED88);
  *access_control = *access_control | 0xF << 20;
  __asm__ volatile("dsb\n isb");
  _start();
}

void fault() { std::_Exit(70); }

struct VectorTable {
  std::uintptr_t stack;
  void (*handlers[6])();
};

}  // namespace

extern "C" __attribute__((section(".vectors"), used))
const VectorTable vector_table{0x20400000, {reset, fault, fault, fault, fault, fault}};
