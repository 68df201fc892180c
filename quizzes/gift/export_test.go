package gift

var Words = words
