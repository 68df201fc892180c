package lessons

var Words = words
