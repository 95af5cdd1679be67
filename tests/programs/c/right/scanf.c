#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    const char *texts[] = {"", "  ", "12 34", "-5x", "+", "- 1", "abc", "0x1F 010", "08", "1e", "1e+ 2", "1.5e2z", ".", ".5.5",
                           "99999999999", "1,2", "a-b]c", "inf", "in", "nan", "%5", "\n7\n", "123456"};
    const char *whole[] = {"%d%d%n", "%i %i%n", "%x%o%n", "%u,%d%n", "%2d%3d%n", "%*d%d%n", "%%%d%n", "a%d", "%*s%n", " %n", "%*c%d"};
    const char *words[] = {"%s%n", "%2s%n", "%c%n", " %c%n", "%[a-c]%n", "%[^\n]%n", "%[]a-]%n", "%3[0-9]%n"};
    for (size_t t = 0; t < sizeof texts / sizeof *texts; t++) {
        for (int f = 0; f < 11; f++) {
            int a = -9, b = -9, c = -9, count = sscanf(texts[t], whole[f], &a, &b, &c);
            printf("text %zu, %s: %d %d %d %d\n", t, whole[f], count, a, b, c);
        }
        for (int f = 0; f < 8; f++) {
            char word[20] = "";
            int taken = -9, count = sscanf(texts[t], words[f], word, &taken);
            printf("text %zu, word %d: %d <%s> %d\n", t, f, count, word, taken);
        }
        /* Releases of glibc differ on a number that breaks off after its `e`. */
        if (t == 9 || t == 10) continue;
        double wide = -9;
        float narrow = -9;
        int count = sscanf(texts[t], "%lf%f", &wide, &narrow);
        printf("text %zu, floats: %d %g %g\n", t, count, wide, narrow);
    }
    short small;
    long large;
    char line[8], *grown = NULL;
    size_t room = 0;
    int number = 0;
    printf("%d\n", scanf("%hd %ld", &small, &large));
    printf("%d %ld %d\n", small, large, getchar());
    printf("%d\n", fscanf(stdin, "%d", &number));
    ungetc(getc(stdin), stdin);
    printf("%c\n", fgetc(stdin));
    ungetc('!', stdin);
    for (int i = 0; i < 3; i++) printf("<%s>\n", fgets(line, sizeof line, stdin));
    ssize_t length = getline(&grown, &room, stdin);
    printf("%zd\n", length);
    printf("%s%zu\n", grown, fread(line, 2, 2, stdin));
    free(grown);
    while (!feof(stdin)) printf("%d ", getchar());
    printf("%d %d\n", scanf("%d", &number), fgets(line, 8, stdin) == NULL);
    return 0;
}
