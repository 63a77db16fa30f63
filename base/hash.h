/* Hashes that are the same on every host. Stored files hold them, so they never change. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The finaliser of SplitMix64 (Steele, Lea and Flood, OOPSLA 2014). */
static inline uint64_t hash_scramble(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31);
}

/* Member `index` of the random sequence that `seed` names. */
static inline uint64_t hash_mix(uint64_t seed, uint64_t index)
{
    return hash_scramble(seed + (index + 1) * 0x9E3779B97F4A7C15U);
}

/* FNV-1a, scrambled. */
static inline uint64_t hash_bytes(uint64_t seed, const void *bytes, size_t length)
{
    uint64_t hash = seed ^ 0xCBF29CE484222325U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3U;
    return hash_scramble(hash);
}

static inline uint64_t hash_text(uint64_t seed, const char *text)
{
    return hash_bytes(seed, text, strlen(text));
}

/* Uniform on (0, 1), ends excluded. */
static inline double hash_fraction(uint64_t hash)
{
    return ((double)(int64_t)(hash >> 12) + 0.5) * 0x1p-52;
}

#endif
