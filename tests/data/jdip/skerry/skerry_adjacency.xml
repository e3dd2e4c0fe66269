<?xml version="1.0"?>
<!DOCTYPE PROVINCES [
	<!ATTLIST ADJACENCY type (mv|xc|nc|sc|wc|ec) "mv">
]>
<PROVINCES>
	<BORDER_DEFINITIONS>
		<BORDER id="ice" description="Frozen in the fall." from="nes-nc nor" season="fall" />
	</BORDER_DEFINITIONS>
	<!-- the mainland -->
	<PROVINCE shortname="nor" fullname="Northmark">
		<UNIQUENAME name="nmk" />
		<ADJACENCY type="mv" refs="hig nes" />
		<ADJACENCY type="xc" refs="gre nes-nc" />
	</PROVINCE>
	<PROVINCE shortname="hig" fullname="Highfell">
		<ADJACENCY refs="nmk, NES, sou" />
	</PROVINCE>
	<PROVINCE shortname="nes" fullname="Ness">
		<ADJACENCY type="mv" refs="nor hig sou" />
		<ADJACENCY type="nc" refs="nor gre" />
		<ADJACENCY type="sc" refs="sou war" />
	</PROVINCE>
	<PROVINCE shortname="sou" fullname="Southwold">
		<ADJACENCY type="mv" refs="hig nes" />
		<ADJACENCY type="xc" refs="nes/sc war" />
	</PROVINCE>
	<!-- beyond it -->
	<PROVINCE shortname="ske" fullname="Skerry">
		<ADJACENCY type="mv" refs="ske" />	<!-- an island -->
		<ADJACENCY type="xc" refs="gre war" />
	</PROVINCE>
	<PROVINCE shortname="gre" fullname="Grey Sea" borders="ice">
		<ADJACENCY type="xc" refs="nor nes-nc ske war" />
	</PROVINCE>
	<PROVINCE shortname="war" fullname="Warm Sea">
		<ADJACENCY type="xc" refs="sou nes-sc ske gre" />
	</PROVINCE>
</PROVINCES>
