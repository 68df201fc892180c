// Package redisconf reads the configuration of a real Redis Sentinel deployment into a scenario.
// Protocol joins that import, and the review of package audit, to the protocol.
//
// An import has five stages, and import.go runs them in order.
//
// 1. Sort what was passed, and cut it into configuration files:
//
//	intake.go, library.go            tell each text's form, and keep the files that were found
//	paste.go                         several files in one pasted text
//	template.go                      variables and their defaults
//	yaml.go, configmap.go            YAML, and Kubernetes manifests
//	compose*.go, shell.go            Compose services, and the commands that start their servers
//	bitnami.go                       the variables of Bitnami's images
//	output.go, sightings.go          what redis-cli printed
//
// 2. Carry out each file's directives as Redis would, which gives a process:
//
//	directive.go, loader*.go         the lines of a file, and what each one does
//	process.go                       the result
//	acl.go, secret.go, endpoint.go   users, passwords and addresses
//
// 3. Work out which process is which node:
//
//	masters.go                       chooses one of the monitored masters
//	match*.go, node.go               pair processes with the addresses that other files mention
//	hosts.go                         puts the nodes on machines
//
// 4. Give each node the options that say who can talk to whom: wire_*.go.
//
// 5. Write the scenario (scenario.go), with what was assumed on the way (remark.go).
//
// It imports the engine, review, a YAML library, and sentinel with its setup, access and audit.
package redisconf
