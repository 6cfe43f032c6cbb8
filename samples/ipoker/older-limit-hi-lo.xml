<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="700100">
 <general>
  <gametype>Omaha Hi-Lo L $1/$2</gametype>
  <tablename>Back Room, 500300</tablename>
  <currency>USD</currency>
 </general>
 <game gamecode="9000300">
  <general>
   <startdate>20-Apr-2012 20:42:31</startdate>
   <players>
    <player seat="1" name="Marlo" chips="$40" dealer="1" bet="$2" win="$2.85"/>
    <player seat="3" name="Tavi" chips="$25" dealer="0" bet="$0.50" win="$0"/>
    <player seat="6" name="Quill" chips="$31" dealer="0" bet="$2" win="$2.85"/>
    <player seat="8" name="Wren" chips="$20" dealer="0" bet="$1.50" win="$0"/>
    <player seat="10" name="Odile" chips="$0" dealer="0" bet="$0" win="$0"/>
   </players>
  </general>
  <round no="0">
   <action no="1" player="Tavi" type="1" sum="$0.50"/>
   <action no="2" player="Quill" type="2" sum="$1"/>
   <action no="3" player="Wren" type="2" sum="$1.50"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="Marlo">SA H2 DK CJ</cards>
   <action no="5" player="Marlo" type="3" sum="$1"/>
   <cards type="Pocket" player="Tavi">X X X X</cards>
   <action no="6" player="Tavi" type="0" sum="$0"/>
   <cards type="Pocket" player="Quill">DQ CQ S9 H9</cards>
   <action no="7" player="Quill" type="4" sum="$0"/>
   <cards type="Pocket" player="Wren">X X X X</cards>
   <action no="4" player="Wren" type="4" sum="$0"/>
  </round>
  <round no="2">
   <cards type="Flop">C7 D5 HQ</cards>
   <action no="10" player="Marlo" type="3" sum="$1"/>
   <action no="8" player="Quill" type="5" sum="$1"/>
   <action no="9" player="Wren" type="0" sum="$0"/>
  </round>
  <round no="3">
   <cards type="Turn">S8</cards>
   <action no="11" player="Quill" type="4" sum="$0"/>
   <action no="12" player="Marlo" type="4" sum="$0"/>
  </round>
  <round no="4">
   <cards type="River">C3</cards>
   <action no="13" player="Quill" type="4" sum="$0"/>
   <action no="14" player="Marlo" type="4" sum="$0"/>
  </round>
 </game>
</session>
