# Runs xdma.tcl against a stand-in for Vivado that records its commands:
#
#     tclsh flow.tcl DIRECTORY
#
# It checks the files, the constraints and the ways of failing. It cannot tell whether Vivado would
# accept a command.

set project [file normalize [lindex $argv 0]]
set flow [file join [file dirname [file normalize [info script]]] .. xdma.tcl]
source [file join $project card.tcl]

proc check {condition message} {
    if {![uplevel [list expr $condition]]} {
        puts stderr "$::project: $message"
        exit 1
    }
}

proc contents {path} {
    set channel [open $path]
    try {return [read $channel]} finally {close $channel}
}

# The bits of the top level's ports.
proc ports {verilog} {
    check {[regexp {module XdmaTop \(([^;]*)\);} $verilog -> header]} "no top level"
    set declaration {put\s+wire\s+(?:\[(\d+):0\])?\s*(\w+)}
    foreach {- highest name} [regexp -all -inline $declaration $header] {
        if {$highest eq ""} {
            lappend bits $name
        } else {
            for {set bit 0} {$bit <= $highest} {incr bit} {lappend bits "$name\[$bit\]"}
        }
    }
    return $bits
}

set verilog [contents [file join $project top.v]]
set ports [ports $verilog]

# What the stand-in does for one command. A command that is not listed here is an error.
proc vivado {command args} {
    global calls properties faults
    lappend calls $command
    set last [lindex $args end]
    switch $command {
        read_verilog {check {[file isfile [lindex $last 0]]} "$last is missing"}
        read_xdc {tool eval [contents [lindex $last 0]]}
        get_ports {
            check {$last in $::ports} "a constraint names $last, which is not a port"
            return $last
        }
        get_pins {
            lassign [split $last /] cell pin
            check {[regexp "\\s$cell \\(\[^;]*\\.$pin\\s" $::verilog]} "there is no pin $last"
            return $last
        }
        add_cells_to_pblock {
            check {[regexp "\\s[file tail $last] \\(" $::verilog]} "there is no cell $last"
            dict set properties $last PBLOCK [lindex $args 0]
        }
        version {return [expr {[dict exists $faults VERSION] ? [dict get $faults VERSION] : "2023.2"}]}
        reset_property {dict unset properties $last [lindex $args 0]}
        synth_design {
            # The IP's own constraints put its lanes in their usual order.
            foreach lane {0 1 2 3} {
                set pattern "*pipe_lane\[$lane\].gt_wrapper_i/gtp_channel.gtpe2_channel_i"
                dict set properties "NAME =~ $pattern" LOC GTPE2_CHANNEL_X0Y[expr {7 - $lane}]
            }
        }
        puts {lappend ::printed $last}
        get_cells - get_clocks - get_files - get_ips - get_pblocks {return $last}
        get_timing_paths {return [lindex $args 0]}
        set_property {
            set pairs [expr {[lindex $args 0] eq "-dict" ? [lindex $args 1] : [lrange $args 0 1]}]
            dict for {name value} $pairs {
                foreach other [dict values $properties] {
                    check {![dict exists $other LOC] || [dict get $other LOC] ne $value} "$value is taken"
                }
                dict set properties $last $name $value
            }
        }
        get_property {
            set name [lindex $args 0]
            if {[dict exists $faults $name] && [string match [dict get $faults $name on] $last]} {
                return [dict get $faults $name value]
            }
            return [expr {$name eq "SLACK" ? 0.1 : [dict get $properties $last $name]}]
        }
    }
}

# Returns the flow's error, or nothing.
proc run {injected} {
    global calls properties faults
    lassign [list {} {} $injected] calls properties faults ::printed
    interp create tool
    foreach command {
        create_clock create_ip create_project current_design generate_target get_cells get_clocks
        get_files get_ips get_pins get_ports get_property get_timing_paths opt_design
        phys_opt_design place_design read_verilog read_xdc report_timing_summary report_utilization
        route_design set_false_path set_max_delay set_property synth_design write_bitstream
        write_cfgmem add_cells_to_pblock create_pblock get_pblocks resize_pblock set_clock_groups
        puts report_cdc report_power reset_property set_operating_conditions version write_checkpoint
    } {
        interp alias tool $command {} vivado $command
    }
    # The flow deletes old results, which must outlive a test.
    tool eval {namespace ensemble configure file -map [dict replace [namespace ensemble configure file -map] delete ::list]}
    tool eval [list set argv [list $::project]]
    set failed [catch {tool eval [list source $::flow]} message]
    interp delete tool
    return [expr {$failed ? $message : ""}]
}

set failure [run {}]
check {$failure eq ""} $failure
check {[lrange $calls end-1 end] eq {write_bitstream write_cfgmem}} "no bitstream is written"
check {[dict get $properties xdma_0 CONFIG.axi_data_width] eq "$card(bus_bits)_bit"} "wrong bus"
foreach bar {xdma_pcie axil_master} {
    check {![dict get $properties xdma_0 CONFIG.${bar}_64bit_en]} "$bar's BAR has 64 bits"
}

if {[llength $card(core_dies)] > 0} {
    foreach {- core} [regexp -all -inline {KemCore (cores_\d+) \(} $verilog] {
        check {[dict exists $properties accelerator/$core PBLOCK]} "$core has no die"
    }
}

set pins {}
foreach port $ports {
    # A transceiver's receiving pin fixes its other three.
    regsub {^pcie_[rt]x_[pn]} $port pcie_rx_p anchor
    check {[dict exists $properties $anchor PACKAGE_PIN]} "$port has no pin"
    if {[dict exists $properties $port PACKAGE_PIN]} {
        set pin [dict get $properties $port PACKAGE_PIN]
        check {$pin ni $pins} "pin $pin is used twice"
        lappend pins $pin
    }
    if {![regexp {^pcie_(rx|tx|refclk)_} $port]} {
        check {[dict exists $properties $port IOSTANDARD]} "$port has no I/O standard"
    }
}

# A period that is a quarter too short allows four fifths of the clock.
run [list SLACK [list on -setup value [expr {-249.9 / $card(engine_mhz)}]]]
set advice "*allow MHZ=[expr {int(0.8 * $card(engine_mhz))}].*"
check {[string match $advice $printed]} "a miss gave the advice '$printed'"
check {"write_checkpoint" in $calls} "a miss left no checkpoint"

set cases {
    {VERSION 2020.2} "*2021.1 or later*"
    {SLACK {on -setup value -0.001}} "*setup slack*"
    {SLACK {on -hold value -0.001}} "*hold slack*"
    {SLACK {on * value {}}} "*Timing is not met*"
}
if {[llength $card(lane_sites)] > 0} {
    lappend cases {LOC {on *lane?3* value GTPE2_CHANNEL_X0Y4}} "*lane 3*"
}
foreach {injected expected} $cases {
    set failure [run $injected]
    check {[string match $expected $failure]} "'$injected' gave '$failure'"
    check {"write_bitstream" ni $calls} "'$injected' still gave a bitstream"
}
puts "[file tail $project]: the flow runs, and all [llength $ports] port bits are constrained"
