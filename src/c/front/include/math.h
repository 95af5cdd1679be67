#define M_E 2.718281828459045
#define M_PI 3.141592653589793
#define HUGE_VAL (1.0 / 0.0)
#define INFINITY (1.0F / 0.0F)
#define NAN __nan()
#define isnan(number) __isnan(number)
#define isinf(number) (fabs(number) == HUGE_VAL)
int __isnan(double);
float __nan(void);
double sqrt(double);
double cbrt(double);
double fabs(double);
double floor(double);
double ceil(double);
double round(double);
double trunc(double);
double exp(double);
double log(double);
double log2(double);
double log10(double);
double sin(double);
double cos(double);
double tan(double);
double asin(double);
double acos(double);
double atan(double);
double sinh(double);
double cosh(double);
double tanh(double);
double pow(double, double);
double fmod(double, double);
double atan2(double, double);
double hypot(double, double);
double fmin(double, double);
double fmax(double, double);
float sqrtf(float);
float fabsf(float);
float floorf(float);
float ceilf(float);
float roundf(float);
float powf(float, float);
