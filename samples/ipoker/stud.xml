<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="7000301">
<general>
<gametype>7 Card Stud L $1/$2</gametype>
<tablename>Medlar</tablename>
</general>
<game gamecode="8000301">
<general>
<startdate>2026-02-03 20:00:00</startdate>
<players>
<player seat="1" name="Marlo" chips="$40" dealer="1" win="$3.10" bet="$2.10"/>
<player seat="2" name="Tavi" chips="$35.50" dealer="0" win="$0" bet="$1.10"/>
</players>
</general>
<round no="0">
<action no="1" player="Marlo" type="15" sum="$0.10"/>
<action no="2" player="Tavi" type="15" sum="$0.10"/>
</round>
<round no="2">
<cards type="Third Street" player="Marlo">HA HK H10</cards>
<cards type="Third Street" player="Tavi">X X C3</cards>
<action no="3" player="Tavi" type="16" sum="$0.25"/>
<action no="4" player="Marlo" type="5" sum="$1"/>
<action no="5" player="Tavi" type="3" sum="$0.75"/>
</round>
<round no="3">
<cards type="Fourth Street" player="Marlo">H4</cards>
<cards type="Fourth Street" player="Tavi">D8</cards>
<action no="6" player="Marlo" type="5" sum="$1"/>
<action no="7" player="Tavi" type="0" sum="$0"/>
</round>
</game>
</session>
