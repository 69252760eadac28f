# Builds the bitstream and the flash image of a PCIe card:
#
#     vivado -mode batch -source xdma.tcl -tclargs DIRECTORY
#
# DIRECTORY holds the card.tcl and top.v that `make bitstream` wrote, and gets the results. If a lane
# is misplaced or timing is not met, this fails and leaves no bitstream.

set boards [file dirname [file normalize [info script]]]
set directory [file normalize [lindex $argv 0]]
set bitstream [file join $directory bike.bit]
set flash_image [file join $directory bike.mcs]
source [file join $directory card.tcl]
file delete $bitstream $flash_image

# In 2020.2 the IP's registers read as all ones on the 7 series, and older ones have other faults.
if {[package vcompare [version -short] 2021.1] < 0} {
    error "The XDMA IP of Vivado [version -short] can make a card that does not work. Use 2021.1 or later."
}

create_project -force -part $card(part) bike [file join $directory vivado]

# The version is left open, because it differs between releases of Vivado. The BARs have 32 bits,
# since the driver looks for the IP's own registers in BAR 1.
create_ip -vendor xilinx.com -library ip -name xdma -module_name xdma_0
set settings {
    mode_selection Advanced
    ref_clk_freq 100_MHz
    xdma_axi_intf_mm AXI_Memory_Mapped
    xdma_rnum_chnl 1
    xdma_wnum_chnl 1
    axilite_master_en true
    axilite_master_scale Kilobytes
    pciebar2axibar_axil_master 0x00000000
    xdma_pcie_64bit_en false
    axil_master_64bit_en false
    xdma_num_usr_irq 1
    pf0_msi_enabled true
    pf0_msix_enabled false
    cfg_mgmt_if false
    pf0_class_code_base 12
    pf0_class_code_sub 00
    pf0_class_code_interface 00
}
set properties {}
dict for {name value} [dict merge $settings $card(ip_settings)] {
    lappend properties CONFIG.$name $value
}
set_property -dict $properties [get_ips xdma_0]

# The IP is synthesized with the rest, so that the pin constraints can reach its cells.
set_property GENERATE_SYNTH_CHECKPOINT false [get_files xdma_0.xci]
generate_target all [get_ips xdma_0]

read_verilog [list [file join $directory top.v]]
foreach {constraints order} [list \
    [file join $boards $card(pinout) pins.xdc] EARLY \
    [file join $boards clocks.xdc] LATE] {
    read_xdc [list $constraints]
    set_property PROCESSING_ORDER $order [get_files [file tail $constraints]]
}

synth_design -top XdmaTop -part $card(part)

# The board's lanes are not in the IP's order. A site must be free before another lane can have it.
proc transceiver {lane} {
    set pattern "*pipe_lane\[$lane\].gt_wrapper_i/gtp_channel.gtpe2_channel_i"
    get_cells -hierarchical -filter "NAME =~ $pattern"
}
set sites {}
foreach site $card(lane_sites) {dict set sites [dict size $sites] $site}
dict for {lane site} $sites {reset_property LOC [transceiver $lane]}
dict for {lane site} $sites {set_property LOC $site [transceiver $lane]}

# Few wires run between dies, and they are slow. So each core stays within one.
set core 0
foreach die $card(core_dies) {
    create_pblock core_$core
    resize_pblock [get_pblocks core_$core] -add SLR$die
    add_cells_to_pblock [get_pblocks core_$core] [get_cells accelerator/cores_$core]
    incr core
}

opt_design
place_design

dict for {lane wanted} $sites {
    set site [get_property LOC [transceiver $lane]]
    if {$site ne $wanted} {
        error "PCIe lane $lane was placed at $site, but the board wires it to $wanted"
    }
}

phys_opt_design
route_design
phys_opt_design
write_checkpoint -force [file join $directory routed.dcp]

set_operating_conditions -design_power_budget $card(power_watts)
report_utilization -file [file join $directory utilization.txt]
report_timing_summary -file [file join $directory timing.txt]
report_power -file [file join $directory power.txt]
report_cdc -file [file join $directory crossings.txt]

set engine_clock [get_clocks -of_objects [get_pins mmcm/CLKOUT0]]
set slack [get_property SLACK [get_timing_paths -setup -from $engine_clock -to $engine_clock]]
if {[string is double -strict $slack]} {
    set allowed [expr {int(1000 / (1000.0 / $card(engine_mhz) - $slack))}]
    puts "The engines are set to $card(engine_mhz) MHz. Their slack would allow MHZ=$allowed."
}

foreach check {setup hold} {
    set slack [get_property SLACK [get_timing_paths -$check -max_paths 1]]
    if {![string is double -strict $slack] || $slack < 0} {
        error "Timing is not met: the $check slack is '$slack' ns. See timing.txt and routed.dcp in $directory."
    }
}

write_bitstream -force $bitstream
write_cfgmem -force -format mcs -interface SPIx4 -size $card(flash_megabytes) \
    -loadbit [list up $card(flash_address) $bitstream] -file $flash_image
