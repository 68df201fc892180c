package main
import ("testing";"time";"fmt";"sort";"runtime";"os";"runtime/pprof";"quorumlab/engine/live";"quorumlab/web/api";"context";"log/slog")
var _ = api.Encode; var _ = context.TODO; var _ = slog.Info
func heap() int {runtime.GC();runtime.GC(); var m runtime.MemStats; runtime.ReadMemStats(&m); return int(m.HeapAlloc)}
func TestHeap(t *testing.T){
 runtime.MemProfileRate=2048
 var all []*live.Player
 for _,name:=range []string{"bully","raft","sentinel"}{
 before:=heap(); const N=100; m:=map[string][2]int{}; cps:=0; var ms0,ms1 runtime.MemStats; runtime.ReadMemStats(&ms0); t0:=time.Now()
 for i:=0;i<N;i++{ p,_:=newPage(uint64(i),crowd{Protocols:[]string{name}},nil)
  r,_,_:=live.Open(protocols,p.link); pl:=live.NewPlayer(r); pl.LongFrames=true
  var held []string
  play:=func(){ f:=pl.Play(live.Position{At:p.buffered,Known:p.known}).Print("en"); p.strides=append(p.strides,f.Pace...); p.buffered=f.To; p.known=max(f.Known,f.To)
   if os.Getenv("STORY")!=""{ s,_:=pl.Story(live.Position{At:p.now,Known:p.known},live.StoryRequest{To:p.buffered,Width:500,Held:held},"en"); held=nil; for _,x:=range s.Pieces{held=append(held,x.Key)} } }
  for k:=0;k<45;k++{
   for left:=p.pause();left>0;left-=100*time.Millisecond{ if p.unplayed()<lead{play()}; p.spend(100*time.Millisecond); if k==44&&left<time.Duration(i%40)*100*time.Millisecond{break} }
   if k==44{break}
   rec,err:=act(pl,live.Position{At:p.now,Known:p.known},p.command()); if err!=nil{continue}
   pl.Link(); f:=rec.Print("en"); p.now=f.From;p.strides=f.Pace;p.buffered=f.To;p.known=max(f.Known,f.To)
  }
  all=append(all,pl); cps+=pl.Dump(m)
 }
 took:=time.Since(t0); runtime.ReadMemStats(&ms1)
 fmt.Println(name,"KB/run",(heap()-before)/N/1000,"checkpoints",cps,"alloc KB/run",(ms1.TotalAlloc-ms0.TotalAlloc)/N/1000,took)
 var ks []string; for k:=range m{ks=append(ks,k)}; sort.Slice(ks,func(a,b int)bool{return m[ks[a]][0]>m[ks[b]][0]})
 if os.Getenv("DUMP")!=""{for _,k:=range ks[:min(len(ks),14)]{fmt.Println("   ",k,m[k][0]/N,m[k][1]/N)}}
 }
 f,_:=os.Create("/tmp/old/h.pb"); pprof.WriteHeapProfile(f); runtime.KeepAlive(all)
}
func act(pl *live.Player,pos live.Position,c string)(live.Recording,error){ r,err:= pl.Act(pos,[]live.Act{{Command:c}}); return r,err}
