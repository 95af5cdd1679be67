void err(int, const char *, ...);
void errx(int, const char *, ...);
