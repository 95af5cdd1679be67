#include <stdio.h>
#define SIDE 3
#define AREA (SIDE * SIDE)
#define SQUARE(x) x * x
#define TEXT(x) #x
#define EXPANDED(x) TEXT(x)
#define JOIN(a, b) a##b
#define SAY(format, ...) printf(format "\n", ##__VA_ARGS__)
#define SWAP(type, a, b) do { \
        type kept = a; \
        a = b; \
        b = kept; \
    } while (0)
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define NOTHING
#define CALL(f) f(2)
#define NONE() 5
#ifndef SIDE
#error it is defined
#elif SIDE > 2 && defined(AREA) && !defined UNKNOWN && UNKNOWN == 0
#define CHOSEN 1
#else
#define CHOSEN 2
#endif
#if 0
This isn't C, @ all.
#if 1
#endif
#endif
#ifdef _WIN32
#include <windows.h>
#endif
int itself = 4;
#define itself (itself + 1)

int main(void) {
    int JOIN(x, 1) = 1, x2 = 2, MAX = 7;
    SWAP(int, x1, x2);
    SAY("%d %d %d %d %d", AREA, SQUARE(1 + 2), x1, MAX(MAX(1, 9), MAX), itself);
    SAY("%s|%s|%s|%s", TEXT(SIDE), EXPANDED(AREA), TEXT( a  +  "b\n" 'c' ), TEXT());
    SAY("plain" NOTHING);
    SAY("%d %d %d %d %s %d", CHOSEN, CALL(SQUARE), NONE(), __LINE__, __func__, JOIN(, 3));
#undef SIDE
#define SIDE 4
    SAY("%d /* no comment */ // nor this", AREA); // a comment \
    that goes on
    SAY("%zu", sizeof __DATE__ + sizeof __TIME__);
    return 0;
}
