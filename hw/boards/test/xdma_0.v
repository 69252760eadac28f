// The ports of Vivado's XDMA IP, written from its documentation (PG195), with nothing behind them.
// Define BUS_BITS and LANES, and the family as Yosys names it.
module xdma_0 (
    input sys_clk,
`ifdef FAMILY_xcup
    input sys_clk_gt,
`endif
    input sys_rst_n,
    input [`LANES-1:0] pci_exp_rxp, pci_exp_rxn,
    output [`LANES-1:0] pci_exp_txp, pci_exp_txn,
    output axi_aclk, axi_aresetn, user_lnk_up,

    input [0:0] usr_irq_req,
    output [0:0] usr_irq_ack,
    output msi_enable,
    output [2:0] msi_vector_width,

    output [3:0] m_axi_awid, m_axi_arid,
    output [63:0] m_axi_awaddr, m_axi_araddr,
    output [7:0] m_axi_awlen, m_axi_arlen,
    output [2:0] m_axi_awsize, m_axi_arsize,
    output [1:0] m_axi_awburst, m_axi_arburst,
    output [2:0] m_axi_awprot, m_axi_arprot,
    output m_axi_awlock, m_axi_arlock,
    output [3:0] m_axi_awcache, m_axi_arcache,
    output m_axi_awvalid, m_axi_arvalid,
    input m_axi_awready, m_axi_arready,
    output [`BUS_BITS-1:0] m_axi_wdata,
    output [`BUS_BITS/8-1:0] m_axi_wstrb,
    output m_axi_wlast, m_axi_wvalid,
    input m_axi_wready,
    input [3:0] m_axi_bid, m_axi_rid,
    input [1:0] m_axi_bresp, m_axi_rresp,
    input [`BUS_BITS-1:0] m_axi_rdata,
    input m_axi_rlast,
    input m_axi_bvalid, m_axi_rvalid,
    output m_axi_bready, m_axi_rready,

    output [31:0] m_axil_awaddr, m_axil_araddr,
    output [2:0] m_axil_awprot, m_axil_arprot,
    output m_axil_awvalid, m_axil_arvalid,
    input m_axil_awready, m_axil_arready,
    output [31:0] m_axil_wdata,
    output [3:0] m_axil_wstrb,
    output m_axil_wvalid,
    input m_axil_wready,
    input [1:0] m_axil_bresp, m_axil_rresp,
    input [31:0] m_axil_rdata,
    input m_axil_bvalid, m_axil_rvalid,
    output m_axil_bready, m_axil_rready
);
endmodule
