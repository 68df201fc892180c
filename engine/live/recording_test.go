package live

import (
	"reflect"
	"testing"
	"unsafe"
)

func TestAPatchWithAnyOnePartIsNotEmpty(t *testing.T) {
	for field := range reflect.TypeFor[patch]().Fields() {
		var p patch
		part := reflect.NewAt(field.Type, unsafe.Add(unsafe.Pointer(&p), field.Offset)).Elem()
		switch field.Type.Kind() {
		case reflect.Slice:
			part.Set(reflect.MakeSlice(field.Type, 0, 0))
		case reflect.Pointer:
			part.Set(reflect.New(field.Type.Elem()))
		default:
			continue
		}
		if p.isEmpty() {
			t.Errorf("a patch of only %s would not be sent", field.Name)
		}
	}
}
