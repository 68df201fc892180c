// Command conformance plays Sentinel scenarios, or sets of configuration files, on real
// redis-server processes, and prints what they did beside what the simulator does.
//
//	go run ./tools/conformance [-bin DIR] [-runs N] [-jobs N] [FILE or SLUG]...
//	go run ./tools/conformance -sets [-record] [-bin DIR] [-runs N] [-jobs N] [SET]...
//
// It needs Linux, root, ip and nft on PATH, and the redis-server of Redis or of Valkey. Every
// server runs in an unnamed network namespace, cut off from the machine's own network. With no
// arguments it plays the gallery and the files in its scenarios folder, or with -sets every set.
// It exits with 1 if the two disagree.
package main
