// Code generated from web/client. DO NOT EDIT.
import{a as m,b as o}from"./chunk-2W6FFQFE.js";import"./chunk-67QAMBSL.js";import"./chunk-623QSRVL.js";import{c as t,l as e}from"./chunk-WPOIKSIL.js";function p({digest:r}){return e(t,{children:[e(o,{remarks:r.remarks}),e(m,{table:r.table}),e("p",{class:"method",children:r.method})]})}export{p as default};
