// Code generated from web/client. DO NOT EDIT.
import{b as e}from"./page-KpH_C3tF.js";function t(t){return e(`/lab`,{run:t.link,t:t.at})}export{t};