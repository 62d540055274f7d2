/* The smaller and the larger of two ints. */
#ifndef BASE_MINMAX_H
#define BASE_MINMAX_H

static inline int smaller(int first, int second) {
    return first < second ? first : second;
}

static inline int larger(int first, int second) {
    return first > second ? first : second;
}

#endif
