package explore

import (
	"testing"
)

func TestFormulasStayText(t *testing.T) {
	if got := CSV([]string{"=1+1", "+3", "-x", "@a", "a,b", "5", ""}); got != `'=1+1,'+3,'-x,'@a,"a,b",5,`+"\n" {
		t.Error(got)
	}
}
