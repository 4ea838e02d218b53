<properties>
 <property name="foothold.movement" value="platformer"/>
 <property name="foothold.body_width" type="int" value="6"/>
 <property name="foothold.run_speed" type="float" value="9.5"/>
 <property name="foothold.wall_jump" type="bool" value="true"/>
 <property name="foothold.solid_names" value="Walls, wall"/>
</properties>
