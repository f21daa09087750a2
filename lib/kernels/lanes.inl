// Kernels are plain loops where compilers vectorise those, and use these types where they do not.
// Lanes must be independent outputs: a float sum across lanes would depend on how many there are.
// Intrinsics appear in this file alone, one instruction at a time, each beside its portable meaning.

#if ASTERISM_VECTOR_BYTES > 4
using Floats = float __attribute__((vector_size(ASTERISM_VECTOR_BYTES)));
using Ints = std::int32_t __attribute__((vector_size(ASTERISM_VECTOR_BYTES)));
using Shorts = std::int16_t __attribute__((vector_size(ASTERISM_VECTOR_BYTES)));
using Words = std::uint16_t __attribute__((vector_size(ASTERISM_VECTOR_BYTES)));
using Octets = std::uint8_t __attribute__((vector_size(ASTERISM_VECTOR_BYTES)));
#else
using Floats = float;
using Ints = std::int32_t;
using Shorts = std::int16_t;
using Words = std::uint16_t;
using Octets = std::uint8_t;
#endif

inline constexpr int lanes = ASTERISM_VECTOR_BYTES / 4;
inline constexpr int short_lanes = sizeof(Shorts) / 2;

#if ASTERISM_X86_LANES && ASTERISM_VECTOR_BYTES == 64
using Register = __m512i;
#define ASTERISM_X86(name) _mm512_##name
#elif ASTERISM_X86_LANES && ASTERISM_VECTOR_BYTES == 32
using Register = __m256i;
#define ASTERISM_X86(name) _mm256_##name
#elif ASTERISM_X86_LANES
using Register = __m128i;
#define ASTERISM_X86(name) _mm_##name
#endif

template <class Vector>
ASTERISM_INLINE Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class Vector>
ASTERISM_INLINE void store(void* to, Vector vector) {
  std::memcpy(to, &vector, sizeof vector);
}

ASTERISM_INLINE Floats splat(float value) { return value - Floats{}; }
/// A template, because std::int32_t is long on some platforms.
template <class Integer>
ASTERISM_INLINE Ints splat(Integer value) {
  return std::int32_t{value} - Ints{};
}

/// For numbers and vectors alike. std::min and std::max are not inlined across GCC's optimisation pragmas.
template <class T>
ASTERISM_INLINE T lesser(T a, T b) {
  return a < b ? a : b;
}

template <class T>
ASTERISM_INLINE T greater(T a, T b) {
  return a > b ? a : b;
}

ASTERISM_INLINE Floats absolute(Floats a) {
  const Ints bits = load<Ints>(&a) & 0x7FFFFFFF;
  return load<Floats>(&bits);
}

#if ASTERISM_VECTOR_BYTES > 4
ASTERISM_INLINE Floats to_floats(Ints a) { return __builtin_convertvector(a, Floats); }
/// Rounds towards zero.
ASTERISM_INLINE Ints to_ints(Floats a) { return __builtin_convertvector(a, Ints); }
#else
ASTERISM_INLINE Floats to_floats(Ints a) { return static_cast<Floats>(a); }
ASTERISM_INLINE Ints to_ints(Floats a) { return static_cast<Ints>(a); }
#endif

/// `lanes` 16-bit values, one to a lane.
ASTERISM_INLINE Ints load_words(const std::uint16_t* from) {
#if ASTERISM_X86_LANES && ASTERISM_VECTOR_BYTES == 64
  const Register wide = _mm512_maskz_cvtepu16_epi32(0xFFFF, load<__m256i>(from));
  return load<Ints>(&wide);
#elif ASTERISM_X86_LANES && ASTERISM_VECTOR_BYTES == 32
  const Register wide = _mm256_cvtepu16_epi32(load<__m128i>(from));
  return load<Ints>(&wide);
#else
  std::int32_t wide[lanes];
  for (int i = 0; i < lanes; ++i) wide[i] = from[i];
  return load<Ints>(wide);
#endif
}

/// `lanes` bytes, one to a lane.
ASTERISM_INLINE Ints load_bytes(const std::uint8_t* from) {
#if ASTERISM_X86_LANES && ASTERISM_VECTOR_BYTES == 64
  const Register wide = _mm512_maskz_cvtepu8_epi32(0xFFFF, load<__m128i>(from));
  return load<Ints>(&wide);
#elif ASTERISM_X86_LANES && ASTERISM_VECTOR_BYTES == 32
  const Register wide = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(load<long long>(from)));
  return load<Ints>(&wide);
#else
  std::int32_t wide[lanes];
  for (int i = 0; i < lanes; ++i) wide[i] = from[i];
  return load<Ints>(wide);
#endif
}

/// The low 16 bits of each lane.
ASTERISM_INLINE void store_words(void* to, Ints values) {
#if ASTERISM_VECTOR_BYTES > 4
  using Narrow = std::uint16_t __attribute__((vector_size(ASTERISM_VECTOR_BYTES / 2)));
  store(to, __builtin_convertvector(values, Narrow));
#else
  store(to, static_cast<std::uint16_t>(values));
#endif
}

/// 0, 1, 2, …
ASTERISM_INLINE Ints lane_numbers() {
  constexpr std::int32_t numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return load<Ints>(numbers);
}

ASTERISM_INLINE Floats square_root(Floats a) {
#if ASTERISM_X86_LANES && ASTERISM_VECTOR_BYTES == 64
  return _mm512_maskz_sqrt_ps(0xFFFF, a);  // GCC 12 warns about the unmasked form's own header.
#elif ASTERISM_X86_LANES
  return ASTERISM_X86(sqrt_ps)(a);
#else
  float values[lanes];
  store(values, a);
  for (float& value : values) value = std::sqrt(value);
  return load<Floats>(values);
#endif
}

/// A bit for each lane in which `a` is less than `b`.
ASTERISM_INLINE unsigned less_bits(Ints a, Ints b) {
#if ASTERISM_X86_LANES && ASTERISM_VECTOR_BYTES == 64
  return _mm512_cmplt_epi32_mask(load<Register>(&a), load<Register>(&b));
#elif ASTERISM_X86_LANES
  const Ints less = a < b;
  return static_cast<unsigned>(ASTERISM_X86(movemask_ps)(load<Floats>(&less)));
#else
  std::int32_t left[lanes], right[lanes];
  store(left, a);
  store(right, b);
  unsigned bits = 0;
  for (int i = 0; i < lanes; ++i) bits |= unsigned{left[i] < right[i]} << i;
  return bits;
#endif
}

/// Takes each lane of `a` and `b` as two int16, and adds both their products to that lane of `sum`.
ASTERISM_INLINE Ints add_pair_products(Ints sum, Ints a, Ints b) {
#if ASTERISM_X86_LANES && ASTERISM_VECTOR_BYTES == 64
  const Register result = _mm512_dpwssd_epi32(load<Register>(&sum), load<Register>(&a), load<Register>(&b));
  return load<Ints>(&result);
#elif ASTERISM_X86_LANES
  const Register products = ASTERISM_X86(madd_epi16)(load<Register>(&a), load<Register>(&b));
  return sum + load<Ints>(&products);
#else
  std::int16_t left[2 * lanes], right[2 * lanes];
  std::int32_t products[lanes];
  store(left, a);
  store(right, b);
  for (int i = 0; i < 2 * lanes; i += 2) products[i / 2] = left[i] * right[i] + left[i + 1] * right[i + 1];
  return sum + load<Ints>(products);
#endif
}

/// The upper half of each product.
ASTERISM_INLINE Words high_product(Words a, Words b) {
#if ASTERISM_X86_LANES
  const Register products = ASTERISM_X86(mulhi_epu16)(load<Register>(&a), load<Register>(&b));
  return load<Words>(&products);
#else
  std::uint16_t left[short_lanes], right[short_lanes];
  store(left, a);
  store(right, b);
  for (int i = 0; i < short_lanes; ++i)
    left[i] = static_cast<std::uint16_t>(std::uint32_t{left[i]} * right[i] >> 16);
  return load<Words>(left);
#endif
}

/// A bit for each lane in which `a` equals `b`.
ASTERISM_INLINE unsigned equal_bits(Shorts a, Shorts b) {
#if ASTERISM_X86_LANES && ASTERISM_VECTOR_BYTES == 64
  return _mm512_cmpeq_epi16_mask(load<Register>(&a), load<Register>(&b));
#elif ASTERISM_X86_LANES
  const Shorts equal = a == b;
  const auto bits = static_cast<unsigned>(
      ASTERISM_X86(movemask_epi8)(ASTERISM_X86(packs_epi16)(load<Register>(&equal), Register{})));
  return (bits & 0xFF) | bits >> 8;
#else
  std::int16_t left[short_lanes], right[short_lanes];
  store(left, a);
  store(right, b);
  unsigned bits = 0;
  for (int i = 0; i < short_lanes; ++i) bits |= unsigned{left[i] == right[i]} << i;
  return bits;
#endif
}

ASTERISM_INLINE int count_bits(std::uint64_t bits) {
#if ASTERISM_VECTOR_BYTES > 16 || (defined(__GNUC__) && defined(__aarch64__))
  return __builtin_popcountll(bits);
#else
  bits -= bits >> 1 & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
  return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
#endif
}

/// For eight words, `base` plus the number of bits in which each differs from `other`.
ASTERISM_INLINE void differing_bits(const std::uint64_t* words, std::uint64_t other, int base,
                                    std::int16_t* out) {
#if ASTERISM_X86_LANES && ASTERISM_VECTOR_BYTES == 64
  const Register counts = _mm512_popcnt_epi64(load<Register>(words) ^ static_cast<long long>(other)) + base;
  store(out, _mm512_maskz_cvtepi64_epi16(0xFF, counts));
#else
  for (int i = 0; i < 8; ++i) out[i] = static_cast<std::int16_t>(base + count_bits(words[i] ^ other));
#endif
}

#undef ASTERISM_X86
