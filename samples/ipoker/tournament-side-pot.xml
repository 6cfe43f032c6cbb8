<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="700100">
 <general>
  <gametype>Holdem NL</gametype>
  <tablename>Sunday Orchard, 500200</tablename>
  <tournamentname>Sunday Orchard</tournamentname>
  <currency>EUR</currency>
 </general>
 <game gamecode="9000200">
  <general>
   <startdate>01/03/2026 20:15</startdate>
   <smallblind>50</smallblind>
   <bigblind>100</bigblind>
   <players>
    <player seat="1" name="Marlo" chips="4.000" dealer="1" bet="4.000" win="4.000"/>
    <player seat="3" name="Tavi" chips="510" dealer="0" bet="510" win="1.530"/>
    <player seat="6" name="Quill" chips="1.020" dealer="0" bet="1.020" win="0"/>
   </players>
  </general>
  <round no="0">
   <action no="1" player="Marlo" type="15" sum="10"/>
   <action no="2" player="Tavi" type="15" sum="10"/>
   <action no="3" player="Quill" type="15" sum="10"/>
   <action no="4" player="Tavi" type="1" sum="50"/>
   <action no="5" player="Quill" type="2" sum="100"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="Marlo">SK HK</cards>
   <action no="6" player="Marlo" type="23" sum="3.990"/>
   <cards type="Pocket" player="Tavi">SA HA</cards>
   <action no="7" player="Tavi" type="7" sum="450"/>
   <cards type="Pocket" player="Quill">DQ CQ</cards>
   <action no="8" player="Quill" type="7" sum="910"/>
  </round>
  <round no="2">
   <cards type="Flop">C7 D9 H4</cards>
  </round>
  <round no="3">
   <cards type="Turn">SJ</cards>
  </round>
  <round no="4">
   <cards type="River">C2</cards>
  </round>
 </game>
</session>
