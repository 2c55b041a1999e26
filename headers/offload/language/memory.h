// Loads and stores with cache hints, and address spaces.
#pragma once

#include <offload/target.h>
#include <vector_types.h>

namespace __offload {

// A value as the widest words that its alignment allows.
template <typename Value>
struct AlignedWords {
  static_assert(__is_trivially_copyable(Value), "cache hints need a trivially copyable type");
  using Word = __type_pack_element<__builtin_ctz(alignof(Value) | 16), unsigned char,
                                   unsigned short, unsigned, Word64, Word128>;
  static constexpr int count = sizeof(Value) / sizeof(Word);

  Word at[count];
};

template <Caching caching, typename Value>
__OFFLOAD_INLINE__ Value load_hinted(const Value* address) {
  using Words = AlignedWords<Value>;
  const auto source = reinterpret_cast<const typename Words::Word*>(address);
  Words words;
#pragma unroll
  for (int i = 0; i < Words::count; ++i) words.at[i] = target::load<caching>(source + i);
  return __builtin_bit_cast(Value, words);
}

template <Caching caching, typename Value>
__OFFLOAD_INLINE__ void store_hinted(Value* address, const Value& value) {
  using Words = AlignedWords<Value>;
  const auto destination = reinterpret_cast<typename Words::Word*>(address);
  const Words words = __builtin_bit_cast(Words, value);
#pragma unroll
  for (int i = 0; i < Words::count; ++i) target::store<caching>(destination + i, words.at[i]);
}

}  // namespace __offload

#define __OFFLOAD_HINTED_LOAD(name, caching)                             \
  template <typename Value>                                              \
  __OFFLOAD_INLINE__ Value name(const Value* address) {                  \
    return __offload::load_hinted<__offload::Caching::caching>(address); \
  }
__OFFLOAD_HINTED_LOAD(__ldca, normal)
__OFFLOAD_HINTED_LOAD(__ldcg, coherent)
__OFFLOAD_HINTED_LOAD(__ldcs, streaming)
__OFFLOAD_HINTED_LOAD(__ldlu, last_use)
__OFFLOAD_HINTED_LOAD(__ldcv, uncached)
#undef __OFFLOAD_HINTED_LOAD

// Libraries extend __ldg to structures with a template that calls the vendors' overloads. The empty
// pack makes this one give way to theirs, and the overloads below are what they call.
template <typename Value, typename... None>
__OFFLOAD_INLINE__ Value __ldg(const Value* address, None...) {
  static_assert(sizeof...(None) == 0, "__ldg takes one address");
  return __offload::load_hinted<__offload::Caching::read_only>(address);
}

#define __OFFLOAD_LDG(Value)                                               \
  __OFFLOAD_BUILTIN__ Value __ldg(const Value* address) {                  \
    return __offload::load_hinted<__offload::Caching::read_only>(address); \
  }
#define __OFFLOAD_LDG_FAMILY(family, Element) \
  __OFFLOAD_LDG(Element) __OFFLOAD_LDG(family##2) __OFFLOAD_LDG(family##4)
__OFFLOAD_FOR_EACH_FAMILY(__OFFLOAD_LDG_FAMILY)
__OFFLOAD_LDG(char)
#undef __OFFLOAD_LDG_FAMILY
#undef __OFFLOAD_LDG

#define __OFFLOAD_HINTED_STORE(name, caching)                                       \
  template <typename Value>                                                         \
  __OFFLOAD_INLINE__ void name(Value* address, __offload::Undeduced<Value> value) { \
    __offload::store_hinted<__offload::Caching::caching>(address, value);           \
  }
__OFFLOAD_HINTED_STORE(__stwb, normal)
__OFFLOAD_HINTED_STORE(__stcg, coherent)
__OFFLOAD_HINTED_STORE(__stcs, streaming)
__OFFLOAD_HINTED_STORE(__stwt, uncached)
#undef __OFFLOAD_HINTED_STORE

#define __OFFLOAD_ADDRESS_SPACE(query, space)                                 \
  __OFFLOAD_BUILTIN__ unsigned query(const void* address) {                   \
    return __offload::target::is_in<__offload::Space::space>(address);        \
  }                                                                           \
  __OFFLOAD_BUILTIN__ size_t __cvta_generic_to_##space(const void* address) { \
    return __offload::target::to_offset<__offload::Space::space>(address);    \
  }                                                                           \
  __OFFLOAD_BUILTIN__ void* __cvta_##space##_to_generic(size_t offset) {      \
    return __offload::target::from_offset<__offload::Space::space>(offset);   \
  }
__OFFLOAD_ADDRESS_SPACE(__isGlobal, global)
__OFFLOAD_ADDRESS_SPACE(__isShared, shared)
__OFFLOAD_ADDRESS_SPACE(__isLocal, local)
__OFFLOAD_ADDRESS_SPACE(__isConstant, constant)
#undef __OFFLOAD_ADDRESS_SPACE

// No launch has clusters, so a block's cluster is the block.
__OFFLOAD_BUILTIN__ unsigned __isClusterShared(const void* address) { return __isShared(address); }
