#define __STDC__ 1
#define __STDC_VERSION__ 201710L
#define __linux__ 1
#define __unix__ 1
#define __x86_64__ 1
#define __DATE__ "Nov 14 2023"
#define __TIME__ "22:13:20"
