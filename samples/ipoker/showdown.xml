<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="700100">
 <general>
  <client_version>26.1</client_version>
  <gametype>Holdem NL 0,05€/0,10€</gametype>
  <tablename>Orchard, 500100</tablename>
  <tablecurrency>EUR</tablecurrency>
 </general>
 <game gamecode="9000100">
  <general>
   <startdate>2026-03-01 20:15:00</startdate>
   <players>
    <player seat="1" name="Marlo" chips="10€" dealer="1" bet="2,30€" win="2,52€" rakeamount="0,13€"/>
    <player seat="3" name="Tavi" chips="8,40€" dealer="0" bet="0,05€" win="0€"/>
    <player seat="6" name="Quill" chips="1,30€" dealer="0" bet="1,30€" win="0€"/>
   </players>
  </general>
  <round no="0">
   <action no="1" player="Tavi" type="1" sum="0,05€"/>
   <action no="2" player="Quill" type="2" sum="0,10€"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="Marlo">SA HK</cards>
   <action no="3" player="Marlo" type="23" sum="0,30€"/>
   <cards type="Pocket" player="Tavi">X X</cards>
   <action no="4" player="Tavi" type="0" sum="0€"/>
   <cards type="Pocket" player="Quill">DQ CQ</cards>
   <action no="5" player="Quill" type="3" sum="0,20€"/>
  </round>
  <round no="2">
   <cards type="Flop">CA D9 H4</cards>
   <action no="6" player="Quill" type="4" sum="0€"/>
   <action no="7" player="Marlo" type="4" sum="0€"/>
  </round>
  <round no="3">
   <cards type="Turn">S10</cards>
   <action no="8" player="Quill" type="4" sum="0€"/>
   <action no="9" player="Marlo" type="5" sum="2€"/>
   <action no="10" player="Quill" type="7" sum="1€"/>
  </round>
  <round no="4">
   <cards type="River">C2</cards>
  </round>
 </game>
</session>
