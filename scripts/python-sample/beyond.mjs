// Valid Python that the lab leaves out. None of it may be called a syntax error.
export const BEYOND = String.raw`
while False: pass
for i in range(3): print(i)
class Box: pass
try: pass⏎except ValueError: pass
with open("/dev/null") as file: pass
f = lambda x: x
def f():⏎ global a
def f():⏎ a = 1⏎ def g():⏎  nonlocal a
def f(): yield 1
async def f(): pass
a = 1; del a
raise ValueError("no")
match 1:⏎ case 1: pass
match (1, 2):⏎ case _: pass
match {1: 2}:⏎ case _: pass
@print⏎def f(): pass
import random
import os.path
import math, sys
from math import *
from math import pi
from typing import Tuple
from . import lab
a = {1: 2}
a = {1}
a = [i for i in range(3)]
a = all(i for i in (1, 2))
a = (1, 2)[0:1]
a = (1, 2)[::-1]
a = [1]; a[0] = 2
a = [1]; a += [2]
a = [1]; a.append(2)
import math; math.a = 1
import math; print(math.pi)
a, *b = 1, 2
*a, b = 1, 2
print(*[1, 2])
print(1, **{})
def f(*a): pass
def f(**a): pass
def f(a, /): pass
def f(a, *, b): pass
if (a := 1): pass
print(a := 1)
def f(): ...
a = 1j
a = b"x"
a = 1; print(f"{a}")
a = 1; print("is " f'{a!r:>3}')
print("%d" % 1)
print("{}".format(1))
print("\N{BULLET}")
print(len("a"), str(1))
print(sum([1]))
print(type(1))
print(max(1, 2, key=abs))
print(1, flush=True)
print(int("11", 2))
print(float("inf"))
print(round(15, -1))
print((-1) ** 0.5)
print(print)
print(1.5 is 1.5)
print(1 .real)
a = 1; a @= 2
a = 1 @ 2`
  .trim()
  .split('\n')
  .map((source) => source.replaceAll('⏎', '\n'));
