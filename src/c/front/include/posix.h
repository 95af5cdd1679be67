#include <stdio.h>
char *strdup(const char *);
int strcasecmp(const char *, const char *);
long getline(char **, size_t *, FILE *);
unsigned sleep(unsigned);
int usleep(unsigned);
