<properties>
 <property name="foothold.movement" value="grid"/>
 <property name="foothold.step_ticks" type="int" value="2"/>
 <property name="foothold.jump_time" value="0.01"/>
 <property name="foothold.dash_distance" value="1000"/>
 <property name="foothold.corner_nudge" value="auto"/>
 <property name="foothold.sprite" type="file" value="sheet.png"/>
 <property name="foothold.sprite_width" value="8"/>
</properties>
