// Code generated from web/client. DO NOT EDIT.
import{a as e,c as n}from"./chunk-VPMTVT4B.js";function o(a){let[u,t]=e();return n(()=>{a.ask({op:"manual"}).then(r=>t(r.manual))},[a,a.clusters]),u}export{o as a};
