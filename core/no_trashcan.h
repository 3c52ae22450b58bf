/* Read first by the C compiler, in the compiled build.

   Deep in a nest of objects, Python's "trashcan" puts off freeing one, and chains it by its collector's header.
   mypyc 2.5 does that to `acyclic` classes too, which have no such header, and so overwrites other memory.
   Our objects can do without: they nest deeply only through lists, dicts and plain classes, which keep theirs. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#undef Py_TRASHCAN_BEGIN
#undef Py_TRASHCAN_END
#define Py_TRASHCAN_BEGIN(object, dealloc)
#define Py_TRASHCAN_END
