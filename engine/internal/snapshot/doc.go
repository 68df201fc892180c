// Package snapshot copies all the memory that a value leads to, and later puts it back in
// place. It is the simulator's only code that reads or writes memory through unsafe. It imports
// the standard library alone, and names no type of its caller's.
//
// # Why in place
//
// Restoring writes the saved contents back to the same addresses. Every pointer into the value
// therefore stays valid, cycles and aliases need no care, and no type needs a method that clones it.
//
// # How it works
//
// A layout says which words of a type hold pointers, and which of those must be followed.
// Reflection works it out once for each type. Take then walks from the root, and saves each
// region that it reaches: the target of a pointer, or the elements of a slice. Pointers are saved
// and restored as pointers, so that the garbage collector sees them. The other words of such a
// region are saved as varints, because most are small. A map's memory belongs to the runtime, so
// its entries are copied through reflection.
//
// # What it does not copy
//
//   - What a function, a channel or an unsafe.Pointer leads to. State in a closure is not restored.
//   - A slice's elements beyond its length.
//   - What the caller's Rules declare to be unchanging.
//
// # Sharing
//
// Restore writes only where the memory differs from the copy. So two goroutines may restore values
// that lead to the same read-only table, even if it is a map. Shared memory that does change is a
// bug in the caller, since restoring one value would alter the other. Overlap finds both kinds.
package snapshot
