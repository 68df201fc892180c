package homework

var Words = words
