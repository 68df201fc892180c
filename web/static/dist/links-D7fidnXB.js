// Code generated from web/client. DO NOT EDIT.
import{x as e}from"./page-CyqGwvgs.js";function t(t){return e(`/lab`,{run:t.link,t:t.at})}export{t};