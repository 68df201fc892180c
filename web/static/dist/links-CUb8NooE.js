// Code generated from web/client. DO NOT EDIT.
import{w as e}from"./page-Ced0bqsj.js";function t(t){return e(`/lab`,{run:t.link,t:t.at})}export{t};