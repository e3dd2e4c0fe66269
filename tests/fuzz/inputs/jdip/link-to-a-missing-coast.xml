<PROVINCES>
	<PROVINCE shortname="nes" fullname="Ness">
		<ADJACENCY type="mv" refs="war" />
	</PROVINCE>
	<PROVINCE shortname="war" fullname="Warm Sea">
		<ADJACENCY type="mv" refs="nes nes-sc" />
	</PROVINCE>
</PROVINCES>
