#include <sys/types.h>
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
void *malloc(size_t);
void *calloc(size_t, size_t);
void *realloc(void *, size_t);
void free(void *);
void exit(int);
void abort(void);
int abs(int);
long labs(long);
long llabs(long);
int atoi(const char *);
long atol(const char *);
long atoll(const char *);
double atof(const char *);
long strtol(const char *, char **, int);
long strtoll(const char *, char **, int);
unsigned long strtoul(const char *, char **, int);
double strtod(const char *, char **);
int rand(void);
void srand(unsigned);
int system(const char *);
char *getenv(const char *);
void __copy(void *, const void *, size_t);

/* These two call back into the program, so they are written in C. Their names begin with two
   underscores, which no macro of the program has. The sort is stable, as glibc's is. */
static inline void qsort(void *__items, size_t __count, size_t __size, int (*__order)(const void *, const void *)) {
    if (__count < 2) return;
    char *__left = __items, *__middle = __left + __count / 2 * __size, *__right = __middle;
    char *__end = __left + __count * __size;
    qsort(__left, __count / 2, __size, __order);
    qsort(__right, __count - __count / 2, __size, __order);
    char __merged[__count * __size], *__to = __merged;
    for (; __left < __middle; __to += __size) {
        char **__from = __right == __end || __order(__left, __right) <= 0 ? &__left : &__right;
        __copy(__to, *__from, __size);
        *__from += __size;
    }
    __copy(__items, __merged, __to - __merged);
}

static inline void *bsearch(const void *__key, const void *__items, size_t __count, size_t __size,
                            int (*__order)(const void *, const void *)) {
    for (size_t __low = 0; __low < __count;) {
        size_t __middle = (__low + __count) / 2;
        char *__item = (char *)__items + __middle * __size;
        int __side = __order(__key, __item);
        if (__side == 0) return __item;
        if (__side < 0) __count = __middle;
        else __low = __middle + 1;
    }
    return NULL;
}
