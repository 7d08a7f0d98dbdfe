// Prints what each expression of cases.c comes to at each point given as arguments: x y x y ...
// It stands in for the sanitizer's library, so that undefined behavior ends one case and not the run.
#include <limits.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

// Each case is the text as written, and the same with every value hidden from constant folding.
extern int (*const cases[][2])(int x, int y);

static jmp_buf undefined;

#define UNDEFINED(kind) \
  void __ubsan_handle_##kind(void) { longjmp(undefined, 1); }
UNDEFINED(add_overflow)
UNDEFINED(sub_overflow)
UNDEFINED(mul_overflow)
UNDEFINED(negate_overflow)
UNDEFINED(divrem_overflow)

// gcc defines the left shift of a negative number, which the sanitizer also reports.
void __ubsan_handle_shift_out_of_bounds(void *site, long left, long right) {
  long number = (int)left;
  int places = (int)right;
  if (number >= 0 || places < 0 || places > 31 || number * (1L << places) < INT_MIN) {
    longjmp(undefined, 1);
  }
}

int hidden(int value) { return value; }
int min(int a, int b) { return a < b ? a : b; }
int max(int a, int b) { return a > b ? a : b; }

int checked_abs(int value) {
  if (value == INT_MIN) longjmp(undefined, 1);
  return abs(value);
}

int main(int count, char **arguments) {
  for (int index = 0; cases[index][0]; index++) {
    for (int at = 1; at < count; at += 2) {
      int x = atoi(arguments[at]), y = atoi(arguments[at + 1]);
      if (setjmp(undefined)) {
        printf("Undefined ");
      } else {
        cases[index][1](x, y);
        printf("%d ", cases[index][0](x, y));
      }
    }
    puts("");
  }
}
