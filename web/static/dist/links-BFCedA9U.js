// Code generated from web/client. DO NOT EDIT.
import{w as e}from"./page-Dx9p5rIR.js";function t(t){return e(`/lab`,{run:t.link,t:t.at})}export{t};