// Code generated from web/client. DO NOT EDIT.
import{S as e}from"./page-BoRB8DVO.js";function t(t){return e(`/lab`,{run:t.link,t:t.at})}export{t};