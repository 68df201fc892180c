// Code generated from web/client. DO NOT EDIT.
import{pt as e}from"./figure-B7gxmbGG.js";function t(t,{picture:n},r){e(()=>{n[r]||t.setView({tables:!0})},[n])}export{t};