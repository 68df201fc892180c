// Code generated from web/client. DO NOT EDIT.
import{i as n}from"./chunk-WPOIKSIL.js";function i(r){return n("/lab",{run:r.link,t:r.at})}export{i as a};
